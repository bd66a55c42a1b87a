title: BeeGFS does not accept a setting
match:
  - phrase: The config argument '{name}' is invalid
    with_any: [beegfs]
  - phrase: "Unknown mount option:"
    with_any: [beegfs]
  - phrase: Management address '{address}' is not an IP address
    with_any: [beegfs]
  - "connInterfacesFile and connInterfacesList cannot be used together"
  - "Invalid argument for sysTargetOfflineTimeoutSecs"
  - phrase: "in net filter file"
    with_any: [Failed to parse, Invalid prefix, beegfs]
  - "Unable to load configured net filter file"
  - "Invalid storage target chooser specified"
  - "The value of config argument logType is invalid"
cause: The file has a setting that this version does not know, often because an old module is still loaded after an upgrade.
steps:
  - by: admin
    do: Compare the loaded module with the installed packages.
    run: cat /sys/module/beegfs/version; rpm -qa 'beegfs*'
changes:
  - by: admin
    do: Correct the setting from the packaged example file. If the module is old, unmount and rebuild it.
    apply: /opt/beegfs/sbin/beegfs-client rebuild
    basis: suggested
  - by: admin
    when: the message names a value or a filter file
    do: Correct that value; the comments at the end of the packaged `.conf` file describe each setting.
    basis: suggested
sources: https://github.com/ThinkParQ/beegfs/issues/89
examples: "beegfs: mount(4410): The config argument 'connMgmtdPort' is invalid"
