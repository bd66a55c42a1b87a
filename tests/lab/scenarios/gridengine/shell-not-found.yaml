root: qconf -mattr queue shell /bin/ksh all.q
change: qmod -cq
