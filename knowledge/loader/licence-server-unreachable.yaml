title: The node cannot reach the licence server
match:
  - "Cannot connect to license server"
  - "License Manager Error -15"
  - "License Manager Error -96"
  - "License Manager Error -97"
  - "unable to connect to the license server"
  - "License server machine is down"
  - "Licensing error: -15,"
  - "Can't connect to license server"
  - "Licensing error:-96,"
  - "Licensing error:-97,"
symptoms:
  - licensed software starts on the login node but not on compute nodes
cause: "The licence server is down, or compute nodes have no route to it. FlexNet needs two ports: that of `lmgrd` and that of the vendor daemon."
steps:
  - do: Run this on the login node and in a job. If only the job fails, it is the network.
    run: lmutil lmstat -c {port}@{server}
changes:
  - by: admin
    do: Start `lmgrd` if it is down. Otherwise fix the vendor daemon's port with `PORT=` on the licence file's `VENDOR` line, and allow both ports from the compute nodes through NAT and firewall.
    basis: suggested
  - by: user
    do: Check that `LM_LICENSE_FILE` or the vendor's own variable names the present server, and send the administrators the node's name.
    basis: suggested
sources:
  - https://github.com/ansys/pyfluent/issues/230
  - https://github.com/TIGRLab/admin/issues/188
  - https://doc.comsol.com/6.2/doc/com.comsol.help.comsol/comsol_installation.02.030.html
examples: "License checkout failed.\nLicense Manager Error -15"
