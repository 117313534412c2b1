cmd-mydata = What Alea stores about you
cmd-mydata-export = Get a copy of all that Alea stores about you
cmd-mydata-delete = Delete all that Alea stores about you
mydata-exported = Your sheets, macros, rolls and moves, from every server. A blind roll is listed without its result.
mydata-too-large = Your data is more than Discord lets a bot send. Ask whoever hosts Alea for a copy.
mydata-really = Delete your sheets, macros, rolls and GM seats on every server, and leave all your matches? This cannot be undone. `/mydata export` gives you a copy first.
mydata-erase = Delete everything
mydata-erased = It is deleted. Messages that Alea has posted stay in their channels.
