title: A node does not boot from the network
symptoms:
  - compute nodes hang in PXE and never load the image
  - node gets a DHCP address but TFTP times out
  - Warewulf node is stuck at iPXE while downloading its image
  - new node gets no DHCP offer when provisioning
  - diskless nodes stopped netbooting after the image grew
  - stateless nodes stop at the iPXE screen and reboot in a loop
cause: Network boot goes through DHCP, TFTP and then HTTP. Usually the node's MAC address is not registered, a service listens on the wrong interface or is firewalled, Secure Boot rejects iPXE, or the image is too large for the firmware or memory.
steps:
  - by: admin
    do: Watch on the head node while it boots. No request means cabling, VLAN or boot order; a request with no reply means DHCP's configuration; otherwise see which transfer stops.
    run: tcpdump -ni {interface} port 67 or port 69
changes:
  - by: admin
    do: Correct the MAC address, and allow DHCP, TFTP and the provisioner's port on the cluster interface. In Warewulf, then run `wwctl configure --all` and `wwctl overlay build`.
    basis: suggested
  - by: admin
    when: it stops while loading a large image
    do: Shrink the image, or use Warewulf's two-stage boot with dracut.
    basis: suggested
sources:
  - https://github.com/warewulf/warewulf/blob/main/userdocs/troubleshooting/known-issues.rst
  - https://github.com/warewulf/warewulf/blob/main/userdocs/getting-started/el-quickstart.rst
