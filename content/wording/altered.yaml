# How a card shows what a mod has made of it, the most telling first. The tag goes on its face. The text is
# added to what it says at the table, where its engine's own words would leave that out.

trump: {tag: Trump}
value: {tag: "Counts {face.value}", text: "Counts as {face.value}."}
higher: {tag: Higher, text: Ranks higher than usual.}
lower: {tag: Lower, text: Ranks lower than usual.}
trick_points: {tag: "{trick_points} if taken"}
not_last: {tag: Not last}
not_on: {tag: Limited}
beats_joker: {tag: Beats joker}
leads: {tag: Leads}
points: {tag: "{face.points:#point}", text: "Worth {face.points:#point} if you are left with it."}
