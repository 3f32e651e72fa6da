function love.conf(t)
    t.window.title = "Upstage in LÖVE: arrows walk, Space jumps, E picks up and puts down"
    t.window.width, t.window.height = 1200, 720
    t.window.resizable = true
    t.modules.audio, t.modules.sound = false, false
    t.modules.joystick, t.modules.physics = false, false
end
