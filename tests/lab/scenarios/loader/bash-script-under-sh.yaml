script: |
  #!/bin/sh
  source ~/.profile
