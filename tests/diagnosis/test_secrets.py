import pytest

from bot.diagnosis.secrets import mask

SECRET = "Zq7xK2pW9vR4mT8nB3cY6dF1"


@pytest.mark.parametrize(
    "template",
    [
        "StoragePass={}",
        "export DB_PASSWORD='a {} b'",
        '{{"api_key": "{}"}}',
        "password: {}",
        "the password is {}",
        "--password {}",
        "mysql -u slurm -p{}",
        "ipmitool -H bmc -U admin -P {}",
        "CREATE USER slurm IDENTIFIED BY '{}'",
        "AWS_SECRET_ACCESS_KEY={}",
        "X-SLURM-USER-TOKEN: {}",
        "Authorization: Bearer {}",
        "curl -u alice:{} https://example.org",
        "https://alice:{}@example.org/repo",
        "mysql://alice:p@{}@db/slurm",
        "https://example.org/file?access_token={}",
        "eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJhIn0.{}",
        "xoxb-1234-{}",
        "ghp_{}",
        "mpi_ghp_{}",
        "MUNGE:AwQFAAC{}:",
        '<10.0.0.4:9618?addrs=x>#1767225600#12#[Encryption="YES";CryptoMethods="AES";]{}',
        "<10.0.0.4:9618>#1767225600#12#{}",
        "-----BEGIN OPENSSH PRIVATE KEY-----\n{}\n-----END OPENSSH PRIVATE KEY-----",
        "-----BEGIN RSA PRIVATE KEY-----\n{}",
        "{}\nAB==\n-----END RSA PRIVATE KEY-----",
    ],
)
def test_a_secret_is_masked_and_lines_are_kept(template):
    text = template.format(SECRET)
    masked = mask(text)
    assert SECRET not in masked
    assert masked.count("\n") == text.count("\n")
    assert mask(masked) == masked


@pytest.mark.parametrize(
    "text",
    [
        "Access denied for user 'slurm'@'localhost' (using password: YES)",
        "Permission denied (publickey,password).",
        "error reading token: Permission denied",
        "/etc/passwd: No such file or directory",
        "PWD=/home/alice",
        "decode_jwt: jwt_decode (with key) failure",
        "https://example.org:8443/path",
        "srun -p debug --mem=4G",
    ],
)
def test_an_error_message_is_left_alone(text):
    assert mask(text) == text


@pytest.mark.parametrize(
    "text",
    [
        f"login to cluster refused for {{}} with password={SECRET}",
        f"password={SECRET * 15} login to cluster refused for bob",
        f"login to cluster refused for token={SECRET}",
        f"login to cluster refused for https://bob:{SECRET}@example.org",
        f"login to cluster refused for password={SECRET}, pid=1",
        f"login to cluster refused for (password={SECRET}).",
        f"app: error: bad call with secret={SECRET}",
    ],
)
def test_no_part_of_a_report_holds_a_secret(engine_of, text):
    engine = engine_of({"a/b": "match: login to cluster refused for {who}\nsteps: {do: 'Ask {who}.', run: 'id {who}'}"})
    report = engine.diagnose(text)
    assert "[masked]" in repr(report)
    assert SECRET[:8] not in repr(report)
