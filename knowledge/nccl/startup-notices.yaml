title: torch.distributed's routine notices
role: harmless
match:
  - phrase: "errno: 97 - Address family not supported by protocol"
    with_any: [c10d]
  - Setting OMP_NUM_THREADS environment variable for each process to be
  - "destroy_process_group() was not called before program exit"
cause: PyTorch tries IPv6 before IPv4, defaults to one thread for each worker, and asks for `destroy_process_group()` at exit. None of these stops a job; if yours failed, the reason is on another line.
sources: [https://github.com/sgl-project/sglang/issues/2561, https://github.com/pytorch/pytorch/issues/107021]
examples: "[c10d] The client socket cannot be initialized to connect to [cn04]:29500 (errno: 97 - Address family not supported by protocol)."
