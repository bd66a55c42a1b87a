title: A module or conda library is breaking system commands
match:
  - "undefined symbol: EVP_KDF_ctrl"
  - "symbol EVP_KDF_ctrl version OPENSSL_1_1_1b not defined"
  - "undefined symbol: EVP_md2"
  - "version `OPENSSL_{version}' not found"
  - "undefined symbol: ffi_type_pointer"
  - "version `XZ_{version}' not found"
  - "version `ZLIB_{version}' not found"
  - "OpenSSL version mismatch. Built against"
symptoms:
  - git, ssh or curl stop working after loading the anaconda module
  - system commands break when my LD_LIBRARY_PATH is set
cause: "`LD_LIBRARY_PATH` puts a private OpenSSL, zlib or libffi ahead of the one that a program was built with. System tools such as `ssh`, `git` and `curl` then fail, and so do MPI launches that use ssh."
steps:
  - do: Run the failing command without the variable. If it works, one of its directories is the culprit.
    run: env -u LD_LIBRARY_PATH {command}
changes:
  - by: user
    do: Take conda's `lib` and similar directories out of `LD_LIBRARY_PATH` in `~/.bashrc`, and set them only for the program that needs them. Or install the tool into the same environment.
    basis: suggested
sources:
  - https://github.com/conda/conda/issues/10241
  - https://github.com/ContinuumIO/anaconda-issues/issues/13210
  - "https://github.com/openssh/openssh-portable/blob/master/entropy.c"
examples: "ssh: symbol lookup error: /lib64/libk5crypto.so.3: undefined symbol: EVP_KDF_ctrl, version OPENSSL_1_1_1b"
