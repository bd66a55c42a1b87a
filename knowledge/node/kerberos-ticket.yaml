title: Your Kerberos ticket is missing or has expired
weight: broad
match:
  - phrase: Ticket expired
    with_any: [kinit, klist, krb5, kerberos, GSS]
  - phrase: Key has expired
    with_any: [slurm, sbatch, srun, qsub, bsub, condor, scratch, lustre, gpfs, nfs, cluster, hpc, compute node, login node, mpirun, conda, singularity, apptainer, my job, cannot access, cannot open, Errno 127, /home/, /afs]
    unless: [gpg, apt]
  - phrase: "No Kerberos credentials available"
    unless: [debug1]
  - phrase: "No credentials cache found"
    unless: [debug1]
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform, hadoop]
gives_way_to: [htcondor/*, slurm/*]
symptoms:
  - long jobs lose access to my AFS home
  - long jobs lose access to home after ten hours or a day
  - my tmux session cannot read AFS or kerberised NFS the next morning
cause: Kerberised NFS and AFS need a valid ticket. Key logins create none, and long jobs outlive theirs.
steps:
  - do: See the expiry time.
    run: klist
changes:
  - by: user
    do: Get a new ticket (then `aklog` for AFS). For long jobs use `krenew`, or keep the data on scratch.
    apply: kinit -r 7d
    basis: suggested
sources:
  - https://github.com/krb5/krb5/blob/master/src/lib/krb5/error_tables/krb5_err.et
  - https://github.com/MethodicalAcceleratorDesign/MAD-X/issues/18
examples: "ls: cannot access '/home/alice': Key has expired"
