title: The encrypted image needs its passphrase or key
match:
  - "required option --passphrase or --pem-path missing"
  - "failed to decrypt, ensure you have supplied appropriate key material"
  - "Please check you are providing the correct key for decryption"
cause: No key was given, or not the one that the image was built with.
changes:
  - by: user
    do: Pass the private key with `--pem-path FILE`; a job cannot answer the prompt of `--passphrase`. Keep the key readable only by you.
    basis: suggested
sources: https://github.com/apptainer/apptainer/blob/main/internal/pkg/runtime/launch/launcher_linux.go
examples: "FATAL:   required option --passphrase or --pem-path missing"
