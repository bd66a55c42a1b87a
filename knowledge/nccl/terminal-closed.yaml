title: torchrun was stopped when its terminal closed
match:
  - "SignalException: Process {pid} got signal: 1"
  - Received 1 death signal
  - closing signal SIGHUP
symptoms:
  - torchrun dies when I close the terminal even with nohup
cause: The ssh session or terminal ended and sent SIGHUP. torchrun installs its own handler for that signal, so `nohup` does not protect it.
changes:
  - by: user
    do: Submit the run as a batch job, or start it inside `tmux` or `screen`.
    basis: reported
sources:
  - https://github.com/pytorch/pytorch/issues/76894
  - https://github.com/keyu-tian/SparK/issues/19
examples: "torch.distributed.elastic.multiprocessing.api.SignalException: Process 4410 got signal: 1"
counterexamples: "torch.distributed.elastic.multiprocessing.api.SignalException: Process 4410 got signal: 15"
