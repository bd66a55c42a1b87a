title: A node crashes or freezes when it uses Lustre
symptoms:
  - node locks up completely when a file is written on Lustre
  - Lustre client kernel panics under load since the OS update
  - compute node reboots as soon as Lustre is mounted
  - reading from Lustre works but writing crashes the client
cause: The client is a kernel module, so its bugs stop the whole node. Most come from a client release that does not support this kernel, or modules built for another kernel or OFED.
steps:
  - do: Check this pair against the client kernels listed in that release's `lustre/ChangeLog`.
    run: uname -r; modinfo lustre | grep -E '^(version|vermagic)'
  - by: admin
    do: Enable kdump or record the serial console, and repeat it. Search Lustre's tracker for the LBUG or top function in the trace.
    run: ls /var/crash
changes:
  - by: admin
    do: Upgrade to the newest maintenance release of the client and rebuild it for this kernel and OFED, or boot the previous kernel.
    basis: suggested
sources: https://github.com/lustre/lustre-release/blob/master/lustre/ChangeLog
