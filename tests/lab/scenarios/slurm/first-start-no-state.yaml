job: "true"
paste: journalctl -u slurmctld | grep -i state
change: none
