title: Secure Boot refuses the unsigned Lustre modules
match:
  - phrase: Key was rejected by service
    with_any: [could not insert 'lustre', could not insert 'lnet', could not insert 'libcfs']
  - phrase: Required key not available
    with_any: [could not insert 'lustre', could not insert 'lnet', could not insert 'libcfs']
cause: With Secure Boot on, the kernel loads only modules signed by an enrolled key.
steps:
  - by: admin
    do: Confirm Secure Boot and see who signed the module.
    run: mokutil --sb-state; modinfo -F signer lustre
changes:
  - by: admin
    do: Use signed packages, or sign the modules (DKMS can) and enrol the key with `mokutil --import`.
    basis: suggested
sources: https://github.com/gregkh/linux/blob/linux-6.1.y/Documentation/admin-guide/module-signing.rst
examples: "modprobe: ERROR: could not insert 'lustre': Key was rejected by service"
