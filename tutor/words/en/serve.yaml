help:
  serve: "Open the tutor in a browser, for you or for a class."
  class: Let a class join from the local network, each learner with a profile of their own.
  host: Listen on this address only. The default is this computer, or with --class, all its networks.
  port: The port. The default is the first that is free from 8000; 0 takes any.
  http: Do not encrypt, for devices that refuse the certificate. Others on the network can then read names, PINs and answers, or pass as a learner.
  cert: A school's own certificate, as PEM, in place of this computer's.
  key: That certificate's key, as PEM, if it is in a file of its own.
  public-url: The https address of a proxy or tunnel that leads here. Guests' links begin with it, and nothing else opens that way.
  no-browser: Do not open the browser.
  seats: How many learners, or guests, may be in at once. The default is 40.
  idle: End a session after this long without use. The default is 30.
  pin: "Give a learner of the class a new PIN.\n\nExample: conquian pin Ana"
open: "in a browser:"
code: "Class code: <code>"
teacher: "The teacher's page, for you alone: <url>"
plain-http: "Nothing is encrypted: others on this network can read names, PINs and answers, or pass as a learner."
not-started: The class was not started, and nothing was changed.
one-way: "`--key` needs `--cert`, and `--http` takes neither."
public:
  announced: Guests' links begin with <url>, whose proxy must lead to <own>
  not-an-address: "`--public-url` takes an address such as https://cards.example.org, so that links travel encrypted."
  no-class: "`--public-url` is for guests, and a class has none. Leave out one of the two options."
  not-plain: With `--public-url` the proxy encrypts. Leave out `--host` and `--cert`; or, if the proxy is on another machine, add `--http`.
how-to-stop: Leave this window open. Ctrl+C stops the tutor.
stopped: Stopped. All work is saved.
not-one-learner: In a class, each learner gives their own name. Leave out `--learner` or `--class`.
no-network: This computer is on no network. Join the classroom's Wi-Fi, and try again.
skipped: "Left out of the class: <fault>"
not-saved: That could not be saved just now. Try again, and tell your teacher if it goes on. Nothing earlier is lost.
no-games: You have no saved games yet.
downloaded: Sent to your browser's downloads as <name>
pin:
  new: "Any page of theirs now asks for it. The new PIN for <name> is <pin>"
  unnamed: <name> has no name to join a class with. Give that profile one first, in the tutor's Settings, under Learner.
poster-page:
  address: Scan the picture, or type this in a browser
  picture: QR code of the address
join:
  code: Class code
  name: Your name
  next: Next
  first-time: It's my first time
  returning: I've been here before
  not-me: Change the name
  hello: Hello, <name>
  new: You are new here. Choose a PIN of <digits> digits, and remember it for next time.
  back: Type your PIN. If you have forgotten it, your teacher can give you a new one.
  enter: Go in
  plain-http: This page is not encrypted. Do not use a PIN that you use for anything else.
onward:
  why: After you press Next, your browser will warn you, because it does not know this computer. The way on is encrypted. This picture shows what to press there.
  picture: The browser's warning, and what to press
  only-here: Do this only for the address that you were given for Conquian.
  chrome:
    title: Your connection is not private
    steps: |-
      Advanced
      Proceed to <host> (unsafe)
  safari:
    title: This Connection Is Not Private
    steps: |-
      Show Details
      visit this website
      Visit Website
  firefox:
    title: "Warning: Potential Security Risk Ahead"
    steps: |-
      Advanced…
      Accept the Risk and Continue
refused:
  address: This address is not the tutor's. Use the whole address that `conquian serve` shows.
  code: That is not the class code. Check it with your teacher.
  no-name: Type your name, in letters or numbers.
  long-name: A name can have up to <most> letters. Use your first name and one surname.
  not-a-pin: A PIN is <digits> digits.
  pin: That is not the PIN for this name.
  no-pin: That name has no PIN yet. Ask your teacher for one.
  taken: Someone in the class has that name. If you are new, add your surname. If it is you, say that you have been here before.
  unknown: Nobody in the class has that name. Type it as you did before, or ask your teacher.
  locked: The class is locked to newcomers. Tell your teacher.
  wait: "Too many wrong tries. Wait <seconds> <seconds: second|seconds>, then try again."
  too-many: The class can take no more new names. Tell your teacher.
  too-fast: A link can make <most> requests a minute. Wait a minute.
  many-pages: The tutor is open in <most> of your pages. Close one.
page:
  quit: You have closed the tutor. Your work is saved.
  idle: "The tutor closed after <minutes> <minutes: minute|minutes> without use. Your work is saved."
  full: "The class is full: it has room for <seats>. Try again when someone leaves, or tell your teacher."
  failed: The tutor could not start, or has stopped. Your work is saved. If it happens again, tell whoever runs it; the cause is in their errors.log.
  busy: Your profile is open on the computer that runs the tutor. Close it there, and try again.
  changed: Your teacher has made a change to the class.
  signed-out: You are signed out.
  stopped: The tutor has been stopped. Your work is saved.
  learner:
    stopped: The class has ended. Your work is saved, and you can close this page.
  guest:
    signed-out: This link opens no seat. It may have been withdrawn, or the table closed. Ask whoever invited you.
    stopped: The host has stopped the tutor. The match is saved, and this page goes on when they start it again.
    full: There is room for <seats> guests at once, and it is full. Try again in a few minutes.
    idle: Your seat is waiting for you.
    failed: Something went wrong. The match is saved.
  teacher:
    stopped: The class has ended, and all work is saved. You can close this page and the terminal.
  too-large: A file can have up to <most> MB.
  again: Continue
  leave: Sign out
