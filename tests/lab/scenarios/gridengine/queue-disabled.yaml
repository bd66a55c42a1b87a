root: qmod -d all.q
check: sge-wait
