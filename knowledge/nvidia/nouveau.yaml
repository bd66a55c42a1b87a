title: Another kernel driver, usually nouveau, holds the GPU
match:
  - The NVIDIA probe routine was not called for
  - obtained ownership of the NVIDIA device
  - The Nouveau kernel driver is currently in use
  - "NVRM: GPU {bus} is already bound to"
symptoms:
  - NVIDIA driver is installed but nouveau loads after every reboot
  - lsmod shows nouveau holding the GPU
cause: nouveau or vfio-pci claimed the card at boot, so the NVIDIA module cannot.
steps:
  - do: See which driver is in use. vfio-pci means that the card is reserved for a virtual machine.
    run: "lspci -k -d 10de:"
changes:
  - by: admin
    when: it is nouveau
    do: Blacklist it, rebuild the initramfs (`dracut -f` or `update-initramfs -u`) and reboot.
    file: /etc/modprobe.d/disable-nouveau.conf
    add: |
      blacklist nouveau
      options nouveau modeset=0
    basis: reported
sources: [https://github.com/NVIDIA/open-gpu-kernel-modules/blob/main/kernel-open/nvidia/nv.c, https://github.com/NVIDIA/gpu-operator/issues/8]
examples: "NVRM: The NVIDIA probe routine was not called for 4 device(s)."
