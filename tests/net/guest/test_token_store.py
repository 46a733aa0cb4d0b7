from contextlib import closing

from net.guest.token_store import TokenStore
from net.protocol.tokens import claim_of


def test_tokens_outlive_their_program_and_are_never_shared():
    first, second, other = TokenStore("Ann"), TokenStore("Ann"), TokenStore("Bob")
    tokens = [store.token_for(b"game", "human") for store in (first, second, other)]
    assert len(set(tokens)) == 3
    assert (first.knows(b"game"), first.knows(b"other")) == (True, False)
    second.close()
    other.close()
    with (
        closing(TokenStore("Ann")) as restarted,
        closing(TokenStore("Cat")) as renamed,
        closing(first),
    ):
        assert restarted.token_for(b"game", "human") == tokens[1]
        renamed.recover(b"game", [claim_of(token.secret) for token in tokens])
        assert renamed.token_for(b"game", "human") == tokens[2]


def test_namesakes_that_restart_in_another_order_keep_their_tokens():
    def tokens(*controls):
        with closing(TokenStore("Ann")) as first, closing(TokenStore("Ann")) as second:
            pairs = zip((first, second), controls, strict=True)
            return {control: store.token_for(b"game", control) for store, control in pairs}

    assert tokens("human", "hard") == tokens("hard", "human")


def test_a_token_still_serves_where_nothing_can_be_written(home):
    home.write_text("a file, where a folder should be")
    store = TokenStore("Ann")
    assert store.token_for(b"game", "human") == store.token_for(b"game", "human")
    assert not TokenStore(None).token_for(b"game", "").trouble
