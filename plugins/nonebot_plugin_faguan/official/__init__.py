"""The transport for a bot of QQ's official platform.

It is experimental: it was written from the platform's documents, and has met only a stand-in.
"""
