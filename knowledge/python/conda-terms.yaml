title: Anaconda's channels need their terms accepted
match:
  - "CondaToSNonInteractiveError"
  - "Terms of Service have not been accepted for the following channels"
cause: Recent Miniconda asks before using the `defaults` channels, and a job cannot answer.
changes:
  - by: user
    do: Use conda-forge alone (`--override-channels -c conda-forge`), or check your institution's licence and run the `conda tos accept` commands that the message gives.
    basis: suggested
sources: https://github.com/anaconda/conda-anaconda-tos/blob/main/conda_anaconda_tos/exceptions.py
examples: "CondaToSNonInteractiveError: Terms of Service have not been accepted for the following channels."
