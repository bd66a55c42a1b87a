title: You reached the limit on file watches
match:
  - inotify watch limit reached
  - inotify instance limit reached
  - phrase: No space left on device
    with_any: [inotify_add_watch]
  - phrase: Too many open files
    with_any: [inotify_init, inotify_init1]
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform]
cause: This is not about disk space. Remote editors, Jupyter and dashboards watch every file in a tree, and each user has a fixed number of watches on a node.
steps:
  - do: See the limits.
    run: grep . /proc/sys/fs/inotify/max_user_*
changes:
  - by: user
    do: Close old editor sessions, and open a small folder that holds no data sets or environments.
    basis: suggested
  - by: admin
    do: Raise `fs.inotify.max_user_watches` or `fs.inotify.max_user_instances` on the login nodes. Each watch costs about 1 kB of kernel memory.
    basis: suggested
sources: https://github.com/gorakhargosh/watchdog/blob/master/src/watchdog/observers/inotify_c.py
examples: "OSError: [Errno 28] inotify watch limit reached"
