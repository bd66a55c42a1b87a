title: VS Code's server exceeds the login node's virtual memory limit
match: "Cannot allocate Wasm memory for new instance"
symptoms:
  - VS Code server crashes on a login node with a ulimit -v limit
cause: Node.js reserves a very large address range for WebAssembly, which `ulimit -v` forbids.
changes:
  - by: user
    do: Have it do without the reservation, then connect again.
    file: ~/.bashrc
    add: export NODE_OPTIONS="--disable-wasm-trap-handler"
    basis: reported
sources: https://github.com/CSCfi/csc-user-guide/blob/master/docs/support/faq/vscode-out-of-memory.md
examples: "RangeError: WebAssembly.Instance(): Out of memory: Cannot allocate Wasm memory for new instance"
