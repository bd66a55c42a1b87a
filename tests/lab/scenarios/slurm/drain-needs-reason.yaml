job: scontrol update NodeName=node01 State=DRAIN
by: root
instead: true
