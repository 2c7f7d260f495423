"""High Stakes: a run of twelve tables, with charms, painted dice and bosses."""
