title: The image's signature could not be verified
match:
  - phrase: Failed to verify container
    with_any: [integrity, OCSP, apptainer, singularity]
  - phrase: "Error encountered during signature verification"
    with_any: [apptainer, singularity, integrity, sif, verify container]
cause: The image is unsigned or partly signed, you lack the signer's key, or it changed after it was signed.
steps:
  - do: List its contents. Without a `Signature` row it is unsigned, like every image converted from Docker.
    run: apptainer sif list {image}
changes:
  - by: user
    do: Get the signer's public key from a source that you trust and pass it with `apptainer verify --key`, or import a PGP key with `apptainer key import`. If it still fails, fetch the image again.
    basis: upstream
sources:
  - https://github.com/apptainer/apptainer-userdocs/blob/main/signNverify.rst
examples: "FATAL:   Failed to verify container: integrity: object 3: object not signed"
