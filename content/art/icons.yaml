# The interface's pictures. The code names each by its id, which says what it stands for.
# Keep to one `id: emoji` a line, without quotes.

# The menu
lan_party: 📡
workshop: 🛠️
saved: 💾
replay: 🎬
records: 🏆
settings: ⚙️

# Tools
cancel: 🚫
cards: 🃏
chat: 💬
folder: 📂
hide: 🙈
log: 📜
new: ✨
phone: 📱
review: 📈
rules: 📖
scores: 📝
screen: 🖥️
sort: 🔀
sound: 🎵
warning: ⚠️

# Reactions at a LAN party
like: 👍
laugh: 😂
gasp: 😮
cry: 😭
fire: 🔥
clap: 👏

# Who plays a seat
person: 🙂
bot: 🤖
easy: 🐣
expert: 🧠
random: 🎲
coach: 🐹

# Places and badges
trophy: 🏆
star: ⭐
winner: 🏆
winning: 👑
president: 👑
vice_president: 🎩
vice_scum: 🧹
scum: 💩
landlord: 👑
peasant: 🌾

# Sorcery
life: ❤️
magic: 💎
graveyard: 🪦
concede: 🏳️
guard: 🛡️
rush: ⚡
drain: 🩸
venom: ☠️
shield: 🫧
pacifism: 🕊️
silenced: 🔇
frozen: 🧊
weary: 💤

# The Workshop
gallery: 🖼️
card_maker: 🔨
balance_lab: ⚖️
mod: 📦
examples: 🎁
first_draft: 🦔

# In place of a duel card's missing art, and of an emoji that cannot be drawn
no_art: ✨
unknown: ❓
