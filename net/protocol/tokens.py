"""Seat tokens and passwords, and what is shown in their place."""

import hmac
import secrets
import unicodedata
from hashlib import pbkdf2_hmac, sha256

SECRET_BYTES = 16
_PBKDF2_ROUNDS = 50_000


def new_secret() -> bytes:
    return secrets.token_bytes(SECRET_BYTES)


def new_game_id() -> bytes:
    return secrets.token_bytes(8)


def claim_of(token: bytes) -> bytes:
    """What the host keeps and shares of a token: enough to know it again, but not to use it."""
    return sha256(token).digest()[:SECRET_BYTES]


def password_key(password: str, salt: bytes) -> bytes:
    """Slow on purpose, against guessing from an overheard handshake."""
    # Keyboards differ in whether an accent is a character of its own.
    spelling = unicodedata.normalize("NFKC", password).encode(errors="surrogatepass")
    return pbkdf2_hmac("sha256", spelling, salt, _PBKDF2_ROUNDS)


def prove(key: bytes, nonce: bytes) -> bytes:
    """Good for one connection only."""
    return hmac.digest(key, nonce, "sha256")[:SECRET_BYTES]
