user: export TMPDIR=/run/user/2001/tmp
