"""AgentScope workers. They get plain data and give back text or a validated object; they change nothing."""
