root: qconf -ds node01
change: qconf -as
