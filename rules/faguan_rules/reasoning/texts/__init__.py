"""The computers' Chinese: what they listen for, and what they say."""
