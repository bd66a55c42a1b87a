title: Secure Boot rejects the NVIDIA kernel module
match:
  - phrase: Key was rejected by service
    with_any: [nvidia]
  - phrase: Required key not available
    with_any: [nvidia]
symptoms:
  - NVIDIA driver does not load with Secure Boot enabled
cause: The module is unsigned, or signed with a key that the firmware does not know.
steps:
  - do: Confirm that Secure Boot is on, and see who signed the module.
    run: mokutil --sb-state; modinfo -F signer nvidia
changes:
  - by: admin
    do: Install the distribution's signed modules, or enrol the DKMS key with `mokutil --import` and confirm it at the console on the next boot.
    basis: suggested
sources: https://github.com/NVIDIA/gpu-driver-container/issues/44
examples: "modprobe: ERROR: could not insert 'nvidia': Key was rejected by service"
