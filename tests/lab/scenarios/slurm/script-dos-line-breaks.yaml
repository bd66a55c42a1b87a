script: "#!/bin/bash\r\nhostname\r\n"
