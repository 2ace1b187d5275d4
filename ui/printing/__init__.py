"""The print dialog, and the photos that go on fighter cards."""
