user: cp /usr/bin/sleep solver; ./solver 100 &
job: cp /usr/bin/true solver
instead: true
values: {new_file: /usr/bin/true, file: solver}
