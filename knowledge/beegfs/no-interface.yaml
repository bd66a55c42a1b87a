title: A BeeGFS service finds no network interface to use
match: "Couldn't find any usable NIC"
cause: None of the allowed interfaces is up with an address. They were renamed, or the service started before the network.
steps:
  - by: admin
    do: Compare the interfaces with the list that the settings give.
    run: ip -br addr; grep ^connInterfaces /etc/beegfs/*.conf
changes:
  - by: admin
    do: Correct the names or bring the interface up, then restart the service.
    basis: suggested
sources: https://github.com/ThinkParQ/beegfs/blob/master/storage/source/app/App.cpp
examples: "Main [App] >> Couldn't find any usable NIC"
