"""The pages of the games that go by picture cards: getting ready, the rules, and the secrets."""
