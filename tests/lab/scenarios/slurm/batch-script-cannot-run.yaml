script: |
  #!/bin/bsh
  hostname
