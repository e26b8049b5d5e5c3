@rem `npm start` says `exec` so that a Unix shell steps aside and signals reach the site. Windows has no such word.
@%*
