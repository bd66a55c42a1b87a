title: An HTCondor peer closed the connection or timed out
role: fallback
match:
  - "condor_read() failed"
  - "condor_read(): timeout reading"
  - "condor_read(): Socket closed abnormally"
  - "condor_write() failed"
  - "condor_write(): Socket closed when trying to write"
  - "condor_write(): timed out writing"
  - "IO: Failed to read packet header"
  - "DaemonCore: Can't receive command request from"
cause: The other side hung up or went quiet, and this line does not say why. It may have denied the request, exited or been too busy. Port scanners and health checks leave the same lines.
steps:
  - by: admin
    do: Read the log of the daemon at the address shown, at the same second. Look for `PERMISSION DENIED`, an authentication failure or a restart; nothing at all points at the network.
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_io/condor_rw.cpp
examples:
  - "condor_read() failed: recv(fd=7) returned -1, errno = 104 Connection reset by peer, reading 5 bytes from <10.0.0.4:9618>."
