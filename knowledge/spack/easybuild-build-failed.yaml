title: A step failed under EasyBuild
role: fallback
match:
  - phrase: "ERROR: Shell command failed!"
    with_any: [easybuild, full command]
  - phrase: "Installation ended unsuccessfully"
    with_any: [easybuild, "FAILED: Installation", build directory]
cause: The software's own configure, build or test command failed. The first error in its output is the cause.
steps:
  - do: Paste the first error from the `out.txt` or log file that the message names. In EasyBuild 5, the `cmd.sh` beside it opens a shell in the build's environment.
sources:
  - https://github.com/easybuilders/easybuild-docs/blob/develop/docs/interactive-debugging-failing-shell-commands.md
examples: "== FAILED: Installation ended unsuccessfully: shell command 'cmake ...' failed with exit code 1 in configure step"
