title: The pip section of a conda environment failed
role: fallback
match:
  - "CondaEnvException: Pip failed"
  - "Pip subprocess error"
  - "pip failed to install packages"
cause: Conda installed its own packages, then pip failed on the `pip:` list. Pip's message, above this line, gives the reason.
steps:
  - do: Activate the half-made environment, install that list by hand, and paste the first error.
    run: python -m pip install {packages}
sources:
  - https://github.com/mamba-org/mamba/blob/main/libmamba/src/api/utils.cpp
  - https://github.com/conda/conda/blob/main/conda/env/pip_util.py
examples: "CondaEnvException: Pip failed"
