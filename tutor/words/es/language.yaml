name: Español
complete: yes
