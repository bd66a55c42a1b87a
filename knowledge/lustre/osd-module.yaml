title: The server's ZFS or ldiskfs backend module does not load
match:
  - Can't load module 'osd-zfs'
  - Can't load module 'osd-ldiskfs'
  - "unknown type: osd-zfs"
  - "unknown type: osd-ldiskfs"
  - could not insert 'osd_zfs'
  - could not insert 'osd_ldiskfs'
cause: The backend module is not installed, or was built against another ZFS version or kernel than the running one.
steps:
  - by: admin
    do: Load it by hand; symbol errors in `dmesg` mean a mismatched build. Use `osd_ldiskfs` for ldiskfs.
    run: modprobe -v osd_zfs; dmesg | tail
changes:
  - by: admin
    do: Install matching `kmod-lustre-osd-*` and `lustre-osd-*-mount` packages, or rebuild Lustre (`--with-zfs`) after every ZFS or kernel update.
    basis: suggested
sources: https://lore.kernel.org/lustre-devel/CAJ48U8WMs0X-ygSCDNOz7QQDPpFt3rnX8rQhmWAxBVQNckxcJQ@mail.gmail.com/
examples: "LustreError: 158-c: Can't load module 'osd-ldiskfs'"
