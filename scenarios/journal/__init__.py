"""The one way in: submit(), and the journal it keeps."""
