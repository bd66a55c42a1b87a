title: PyTorch cannot find ninja to build an extension
match: Ninja is required to load C++ extensions
cause: The `ninja` program is not on `PATH`. Calling an environment's Python by its full path, without activating it, has this effect even when ninja is installed.
steps:
  - do: Run this inside the job.
    run: which ninja python
changes:
  - by: user
    do: Install it, and activate the environment in the job script.
    apply: python -m pip install ninja
    basis: reported
sources:
  - https://github.com/NX-AI/xlstm/issues/76
  - https://github.com/pytorch/pytorch/issues/26798
examples: "RuntimeError: Ninja is required to load C++ extensions"
