def mount(*a):
    return None
