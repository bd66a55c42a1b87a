title: This node's clock differs from the file server's
weight: warning
match:
  - Clock skew detected. Your build may be incomplete
  - has modification time {seconds} s in the future
  - time stamp {time...} s in the future
symptoms:
  - new files are dated in the future and make rebuilds everything
  - timestamps on the shared filesystem are minutes off from the node's clock
cause: Files get the server's time, so they seem to come from the future and `make` may rebuild too much or too little.
steps:
  - do: The two times should agree.
    run: touch clocktest; date; stat -c %y clocktest
changes:
  - by: user
    do: Build on a local disk until it is mended.
    basis: suggested
  - by: admin
    do: Synchronise nodes and file servers with one time source; `chronyc tracking` shows the offset.
    basis: suggested
sources:
  - https://www.baeldung.com/linux/make-clock-skew-warning
  - https://lists.libreplanet.org/archive/html/help-make/2007-05/msg00021.html
examples: "make: warning:  Clock skew detected.  Your build may be incomplete."
