title: The login node is overloaded or throttling you
symptoms:
  - the login node is extremely slow today
  - my commands are throttled on the login node
  - typing lags on the head node and the load is huge
  - someone is running heavy processes on the login node
  - vscode servers eat all the memory on the login node
  - login node is laggy and typing has a delay
cause: Someone runs heavy work there, the site's limiter has penalised your session, or a shared file system is slow.
steps:
  - do: Busy processes show CPU load; high load with idle CPUs points to storage.
    run: top -b -n 1 | head -20
changes:
  - by: user
    do: End your heavy processes, use another login node, and compute in an interactive job.
    basis: suggested
  - by: admin
    do: Cap each user with `CPUQuota` and `MemoryMax` on `user-.slice`.
    basis: suggested
sources: https://github.com/ResearchComputing/Documentation/blob/main/docs/getting_started/faq.md
