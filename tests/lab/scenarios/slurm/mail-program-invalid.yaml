config: MailProg=/bin/sendmail
files: {/usr/bin/mail: "#!/bin/sh\n"}
root: chmod +x /usr/bin/mail
job: systemctl restart slurmctld; journalctl -u slurmctld
by: root
absent: [mail]
