title: BeeGFS ACLs are on while extended attributes are off
match: "Client ACLs are enabled in config file, but extended attributes are not"
cause: The metadata service stores ACLs as extended attributes, and will not start with only one of the two enabled.
changes:
  - by: admin
    do: Enable them on each metadata server.
    file: beegfs-meta.conf
    set: storeClientXAttrs = true
    apply: systemctl restart beegfs-meta
    basis: upstream
sources: https://github.com/ThinkParQ/beegfs/blob/master/meta/source/app/App.cpp
examples: "Client ACLs are enabled in config file, but extended attributes are not. ACLs cannot be stored without extended attributes."
