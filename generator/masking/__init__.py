"""The boundary: a raw call goes in, and only its masked record comes out."""
